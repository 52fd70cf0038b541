#include <studio/base.h>

int studio_get_api_version(void)
{
    return STUDIO_API_VERSION;
}
