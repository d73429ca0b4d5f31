#include "tests/support/suite.h"

#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
#include <QGuiApplication>
using Application = QGuiApplication;
#endif

int main(int argc, char** argv)
{
    // Tests never touch the user's settings, need no display, and draw the same random cases every time.
    const QTemporaryDir profile;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, profile.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("KZ_TEST_PLATFORM", "offscreen").toLocal8Bit());
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=6809");

    const Application application(argc, argv);
    Application::setOrganizationName("killzone-tests");
    return kz::test::runSuites(Application::arguments());
}
