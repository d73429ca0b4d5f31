#include "engine/world/unused_name.h"

#include "engine/world/words.h"
#include "engine/world/world.h"

#include <QRegularExpression>

namespace kz {

QString unusedName(const QString& wanted, const std::function<bool(const QString&)>& isTaken)
{
    static const QRegularExpression numbered(R"(^(.*\S) ([1-9][0-9]{0,5})$)");
    const QRegularExpressionMatch parts = numbered.match(wanted);
    const QString stem = parts.hasMatch() ? parts.captured(1) : wanted;
    QString name = wanted;
    for (int number = std::max(1, parts.captured(2).toInt()) + 1; isTaken(name); ++number) {
        const QString ending = ' ' + QString::number(number);
        name = truncated(stem, maxNameLength - ending.size()) + ending;
    }
    return name;
}

QString unusedName(const QString& wanted, const QStringList& taken)
{
    return unusedName(wanted, [&taken](const QString& name) { return taken.contains(name); });
}

} // namespace kz
