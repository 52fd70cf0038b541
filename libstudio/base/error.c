#include "base/error.h"

G_DEFINE_QUARK(studio_error, studio_error)
