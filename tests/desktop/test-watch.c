/* Which file systems are monitored, and which must be polled. */
#include "support/support.h"

#include <sys/vfs.h>

static long pretended_system;

/* Takes the place of the C library's, for the library too. */
int statfs(const char *file G_GNUC_UNUSED, struct statfs *buf)
{
    *buf = (struct statfs){.f_type = pretended_system};
    return 0;
}

static bool is_monitored(long system)
{
    pretended_system = system;
    StudioWatch *watch = studio_watch_new();
    studio_watch_add(watch, support_write_text("lava.png", "Any file will do"));
    g_auto(GStrv) folders = studio_watch_list_folders(watch);
    studio_watch_free(watch);
    return folders != NULL;
}

static void test_local_systems_are_monitored(void)
{
    const long ext4 = 0xef53;
    const long zfs = 0x2fc12fc1;
    const long bcachefs = 0xca451a4e;
    const long exfat = 0x2011bab0;
    g_assert_true(is_monitored(ext4));
    g_assert_true(is_monitored(zfs));
    g_assert_true(is_monitored(bcachefs));
    g_assert_true(is_monitored(exfat));
}

static void test_shares_and_portals_are_polled(void)
{
    const long nfs = 0x6969;
    const long smb2 = 0xfe534d42;
    const long fuse = 0x65735546;
    g_assert_false(is_monitored(nfs));
    g_assert_false(is_monitored(smb2));
    g_assert_false(is_monitored(fuse));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(local_systems_are_monitored);
    ADD_TEST(shares_and_portals_are_polled);
    return g_test_run();
}
