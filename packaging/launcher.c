/* bin/NAME in the Linux archive. It is linked statically, and starts lib/programs/NAME with the archive's own
   loader and libraries, so that the system needs none. Each program has a copy of the loader under its own
   name, which is then the name of the process. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char** argv)
{
    char root[PATH_MAX];
    char *name, *loader, *program;
    char** arguments = calloc(argc + 4, sizeof *arguments);
    if (arguments == NULL || realpath("/proc/self/exe", root) == NULL) {
        perror("Cannot find this program's folder through /proc");
        return 1;
    }
    name = strrchr(root, '/');
    *name++ = '\0';
    *strrchr(root, '/') = '\0';
    if (asprintf(&loader, "%s/libexec/%s", root, name) < 0 ||
        asprintf(&program, "%s/lib/programs/%s", root, name) < 0)
        return 1;
    arguments[0] = loader;
    arguments[1] = "--library-path";
    arguments[2] = "$ORIGIN/.."; /* Not the folder's own name, which may have a colon in it. */
    arguments[3] = program;
    memcpy(arguments + 4, argv + 1, (argc - 1) * sizeof *arguments);
    execv(loader, arguments);
    perror(loader);
    return 1;
}
