#include "app/cli/world_output.h"

#include "app/cli/console.h"
#include "engine/world/formats/world_file.h"
#include "engine/world/formats/world_writer.h"

#include <QDir>
#include <QFileInfo>

namespace kz::cli {

Status checkWorldOutput(const QString& output)
{
    const QFileInfo file(output);
    const QStringList mapSuffixes{"tmx", "tmj", "json", "map", "txt", "csv", "png"};
    if (mapSuffixes.contains(file.suffix().toLower()))
        return fail(output + ": --output writes a .kzworld. Use `killzone convert` on that for a map");
    if (file.isDir() || !file.dir().exists())
        return fail(output +
                    " cannot be written: " + (file.isDir() ? "it is a folder" : "its folder is missing"));
    return Status::Done;
}

Status saveChangedWorld(const QString& source, const World& world, const QString& output)
{
    QFile file(resolveWorldPath(source));
    if (!file.open(QIODevice::ReadOnly))
        return fail(source + " cannot be read: " + file.errorString());
    const QByteArray original = file.read(maxWorldFileBytes);
    file.close();
    if (const auto cause = saveAtomically(output, rewriteWorld(original, world)))
        return fail(output + " cannot be written: " + *cause);
    return Status::Done;
}

} // namespace kz::cli
