/* How finely the view is drawn, so that it keeps up. Plain arithmetic, with no widgets and no GL.
 */
#pragma once

#include <stdbool.h>
