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
    // Keys reach only the programs that share our console, and each group of them separately.
    AllocConsole();
    setCreateProcessArgumentsModifier([](CreateProcessArguments* arguments) {
        arguments->flags = (arguments->flags & ~CREATE_NO_WINDOW) | CREATE_NEW_PROCESS_GROUP;
    });
}

void StoppableProcess::askToStop()
{
    GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, static_cast<DWORD>(processId()));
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
