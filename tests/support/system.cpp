#include "tests/support/system.h"

#include <QTcpSocket>

#ifdef Q_OS_WIN
#include <winsock2.h>
#else
#include <sys/socket.h>
#endif

namespace kz::test {

#ifdef Q_OS_WIN

StoppableProcess::StoppableProcess()
{
    setCreateProcessArgumentsModifier(
        [](CreateProcessArguments* arguments) { arguments->flags |= CREATE_NO_WINDOW; });
}

void StoppableProcess::askToStop()
{
    // The key reaches all who share its hidden console, so we join that and ignore the key ourselves.
    FreeConsole();
    AttachConsole(static_cast<DWORD>(processId()));
    SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    FreeConsole();
}

#else

StoppableProcess::StoppableProcess() = default;

void StoppableProcess::askToStop()
{
    terminate();
}

#endif

void vanish(QTcpSocket& socket)
{
    const linger none{1, 0};
    setsockopt(static_cast<int>(socket.socketDescriptor()), SOL_SOCKET, SO_LINGER,
               reinterpret_cast<const char*>(&none), sizeof none);
    socket.abort();
}

} // namespace kz::test
