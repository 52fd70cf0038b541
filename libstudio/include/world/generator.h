/* The name under which the first release installed this header. */
#pragma once

#include <studio/generator.h>
