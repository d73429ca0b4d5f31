#include "app/cli/command_line.h"
#include "app/cli/terminal.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    // Qt's plain event dispatcher serves sockets with markedly less CPU than its GLib one.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    QCoreApplication::setOrganizationName("KillZone");
    QCoreApplication::setApplicationName("KillZone Studio");
    QCoreApplication::setApplicationVersion(KZ_VERSION);
    const kz::cli::Utf8Terminal terminal;
    return static_cast<int>(kz::cli::runCommandLine(QCoreApplication::arguments(), KZ_VERSION));
}
