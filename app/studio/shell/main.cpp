#include "app/studio/shell/about.h"
#include "app/studio/shell/main_window.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QMessageBox>

#include <cstdio>

namespace {

// On an application of its own, which needs no display.
kz::ParsedArguments readArguments(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return kz::parseArguments(QCoreApplication::arguments());
}

/// False on Windows, where the Studio has no console, unless the stream leads to a file or a pipe.
bool print(const QString& text, std::FILE* stream)
{
    return fileno(stream) >= 0 && std::fputs(qUtf8Printable(text), stream) >= 0;
}

void showInBox(const QString& text, int argc, char** argv)
{
    const QApplication application(argc, argv);
    QMessageBox box(QMessageBox::Information, QApplication::applicationName(), text);
    box.setTextFormat(Qt::PlainText);
    box.setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    box.exec();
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
        if (!print(parsed.text, *parsed.exitStatus == 0 ? stdout : stderr) && !lacksDisplay())
            showInBox(parsed.text, argc, argv);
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
