/* The one list of clients. */
#include "clients/goanna/goanna.h"
#include "clients/luanti/luanti.h"

const StudioClient *const *studio_clients(void)
{
    static const StudioClient *const clients[] = {
        &studio_goanna,
        &studio_luanti,
        NULL,
    };
    return clients;
}
