#include "app/cli/record_option.h"

#include "app/cli/console.h"

#include <QDir>
#include <QFileInfo>

#include <csignal>

namespace kz::cli {
namespace {

QString freeNameBeside(const QFileInfo& file)
{
    const QString suffix = file.suffix().isEmpty() ? QString() : '.' + file.suffix();
    for (int number = 1;; ++number) {
        const QString name =
            file.dir().filePath(file.completeBaseName() + '-' + QString::number(number) + suffix);
        if (!QFileInfo::exists(name))
            return name;
    }
}

} // namespace

bool startRecording(record::Recorder& recorder, const QString& path)
{
#ifdef SIGXFSZ
    // A limit on file size should fail the write, as a full disk does, rather than end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    if (const QFileInfo old(path); old.isFile() && old.size() > 0) {
        if (QFile file(path); file.open(QIODevice::ReadOnly) &&
                              !file.read(record::fileHeaderSize).startsWith(record::fileMagic)) {
            fail(path + " is already there, and is not a recording. Choose another name");
            return false;
        }
        const QString kept = freeNameBeside(old);
        if (QFile file(path); !file.rename(kept)) {
            fail(QString("%1 is already there, and cannot be renamed: %2").arg(path, file.errorString()));
            return false;
        }
        printMessage(QString("%1 was already there, and is kept as %2.").arg(path, kept));
    }
    const QString error = recorder.open(path);
    if (!error.isEmpty())
        fail(error);
    return error.isEmpty();
}

} // namespace kz::cli
