/* The one list of clients. */
#include "clients/goanna/goanna.h"

const StudioClient *const *studio_clients(void)
{
    static const StudioClient *const clients[] = {
        &studio_goanna,
        NULL,
    };
    return clients;
}
