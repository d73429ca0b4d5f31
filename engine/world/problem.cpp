#include "engine/world/problem.h"

namespace kz {

const char* nameOf(Severity severity)
{
    constexpr std::array names{"note", "warning", "error"};
    return names[static_cast<size_t>(severity)];
}

QString Problem::text(const QString& file) const
{
    const QString place = line > 0 ? file + ':' + QString::number(line) : file;
    return place + ": " + nameOf(severity) + ": " + message;
}

bool hasErrors(const Problems& problems)
{
    return std::ranges::any_of(problems,
                               [](const Problem& problem) { return problem.severity == Severity::Error; });
}

void assignLines(Problems& problems, const SourceLines& lines)
{
    for (Problem& problem : problems) {
        QString key = problem.key;
        while (!key.isEmpty() && !lines.contains(key))
            key.truncate(std::max<qsizetype>(0, key.lastIndexOf('.')));
        if (key.isEmpty())
            continue;
        problem.line = lines[key] + (key.endsWith(".map") && problem.cell ? problem.cell->y : 0);
    }
}

} // namespace kz
