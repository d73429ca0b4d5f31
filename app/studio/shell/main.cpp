#include "app/studio/shell/about.h"
#include "app/studio/shell/main_window.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>

#include <cstdio>

namespace {

// On an application of its own, which needs no display.
kz::ParsedArguments readArguments(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return kz::parseArguments(QCoreApplication::arguments());
}

bool lacksDisplay()
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return false;
#else
    return qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

/// The Linux archive has some, for a system that has none.
void addBundledFonts()
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/../share/killzone/fonts");
    for (const QFileInfo& font : folder.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("KillZone");
    QCoreApplication::setApplicationName("KillZone Studio");
    QCoreApplication::setApplicationVersion(KZ_VERSION);
    const kz::ParsedArguments parsed = readArguments(argc, argv);
    if (parsed.exitStatus) {
        std::fputs(qPrintable(parsed.text), *parsed.exitStatus == 0 ? stdout : stderr);
        return *parsed.exitStatus;
    }
    if (lacksDisplay()) {
        std::fputs("There is no display to open a window on. To host without one, run `killzone serve`.\n",
                   stderr);
        return 1;
    }

    const QApplication application(argc, argv);
    addBundledFonts();
    QApplication::setWindowIcon(kz::applicationIcon());
    kz::MainWindow window;
    window.showOnScreen();
    window.start(parsed.options);
    return QApplication::exec();
}
