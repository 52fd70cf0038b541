#include "view-quality.h"
