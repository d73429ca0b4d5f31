#include "atari-client/program/program_file.h"

#include <QFile>

namespace kz::atari {

ProgramFile ProgramFile::read(const QString& path)
{
    // The reader's errors name the file, and it refuses what is too large.
    if (const Xex xex = Xex::read(path); !xex.error.isEmpty())
        return {{}, xex};
    QFile file(path);
    return of(file.open(QIODevice::ReadOnly) ? file.read(Xex::largestFile) : QByteArray());
}

} // namespace kz::atari
