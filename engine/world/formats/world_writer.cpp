#include "engine/world/formats/world_writer.h"

#include "engine/world/formats/text_decoding.h"
#include "engine/world/formats/toml_layout.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_tables.h"

#include <QRegularExpression>

#include <deque>

namespace kz {
namespace {

using Tables = std::vector<const WorldTable*>;

/// In the order that a new file has them.
const QStringList tablePaths = [] {
    QStringList paths;
    for (const ParameterGroup group : groupsInFiles)
        paths << infoOf(group).key;
    return paths << "level"
                 << "level.spawn"
                 << "level.portal"
                 << "atari"
                 << "drawing";
}();

Tables childrenOf(const WorldTable& parent, const QString& path)
{
    Tables found;
    for (const WorldTable& child : parent.children) {
        if (child.path == path)
            found.push_back(&child);
    }
    return found;
}

QString textOf(const Tables& tables)
{
    QString text;
    for (const WorldTable* table : tables)
        text += table->text();
    return text;
}

QString valuesOf(const WorldTable& table, size_t from, size_t to)
{
    QString values;
    for (size_t index = from; index < std::min(to, table.entries.size()); ++index)
        values += table.entries[index].value + '\n';
    return values;
}

/// For each table of `after`, the one of `before` that it was edited from, judged by ever looser likeness.
std::vector<std::optional<size_t>> findOrigins(const Tables& before, const Tables& after)
{
    using Likeness = QString (*)(const WorldTable&);
    const std::array<Likeness, 5> likenesses{
        [](const WorldTable& table) { return table.text(); },
        [](const WorldTable& table) { return valuesOf(table, 0, 2); },
        [](const WorldTable& table) { return valuesOf(table, 0, 1); },
        [](const WorldTable& table) { return valuesOf(table, 1, SIZE_MAX); },
        [](const WorldTable&) { return QString(); },
    };
    std::vector<std::optional<size_t>> origins(after.size());
    std::vector<bool> claimed(before.size());
    for (const Likeness likeness : likenesses) {
        if (likeness == likenesses.back() && before.size() != after.size())
            break;
        QHash<QString, std::deque<size_t>> unclaimed;
        for (size_t index = 0; index < before.size(); ++index) {
            if (!claimed[index])
                unclaimed[likeness(*before[index])].push_back(index);
        }
        for (size_t index = 0; index < after.size(); ++index) {
            const auto alike = origins[index] ? unclaimed.end() : unclaimed.find(likeness(*after[index]));
            if (alike == unclaimed.end() || alike->empty())
                continue;
            origins[index] = alike->front();
            claimed[alike->front()] = true;
            alike->pop_front();
        }
    }
    return origins;
}

/// The new rows of a map or a drawing, quoted and indented as its old ones were.
QString mapLike(const QString& typed, QString value)
{
    const auto style = QRegularExpression(R"(\A('''|""")[ \t]*\n+([ \t]*).*?\n?([ \t]*)\1\z)",
                                          QRegularExpression::DotMatchesEverythingOption)
                           .match(typed);
    if (!style.hasMatch())
        return value;
    value = value.sliced(3).chopped(4).replace('\n', '\n' + style.captured(2));
    return style.captured(1) + value + '\n' + style.captured(3) + style.captured(1);
}

/// Rewrites one table of the file, which reads as `before`, so that it reads as `after`.
class TableEditor {
public:
    TableEditor(const TomlLayout& typed, const WorldTable& before, const WorldTable& after,
                bool moved = false)
        : m_typed(&typed)
        , m_before(&before)
        , m_after(&after)
        , m_moved(moved)
    {}

    QString text()
    {
        for (const TomlLayout& child : m_typed->children)
            m_children.push_back({child.header.name(), &child, headedValue(child)});
        QString written = m_typed->header.text();
        for (const TomlStatement& entry : m_typed->entries)
            written += editedEntry(entry);
        written += addedEntries() + m_typed->below;
        for (const QString& path : tablePaths)
            editChildren(path);
        for (const Child& child : m_children)
            written += child.text;
        return written + m_typed->closing;
    }

private:
    struct Child {
        QString path;
        const TomlLayout* typed;
        QString text;
    };

    /// The path of the tables that an entry holds, as `spawn = [{...}]` and `rules.rounds = 3` do.
    QString inlinePath(const TomlStatement& entry) const
    {
        const QString key = entry.name().section('.', 0, 0);
        const QString path = m_after->path.isEmpty() ? key : m_after->path + '.' + key;
        return tablePaths.contains(path) ? path : QString();
    }

    bool isUnchanged(const QString& path) const
    {
        return textOf(childrenOf(*m_before, path)) == textOf(childrenOf(*m_after, path));
    }

    bool keepsValue(const QString& key) const
    {
        const WorldTable::Entry* was = m_before->find(key);
        const WorldTable::Entry* now = m_after->find(key);
        return was != nullptr && now != nullptr ? was->value == now->value : was == now;
    }

    /// A value under a header of its own, such as `[player.trail]`, stays so until it changes.
    QString headedValue(const TomlLayout& child) const
    {
        const QString path = child.header.name();
        if (tablePaths.contains(path))
            return {};
        if (!keepsValue(path.section('.', 1, 1)))
            return child.comments();
        QString written = child.header.text();
        for (const TomlStatement& entry : child.entries)
            written += entry.text();
        return written + child.below;
    }

    QString editedEntry(TomlStatement entry) const
    {
        if (const QString path = inlinePath(entry); !path.isEmpty())
            return isUnchanged(path) ? entry.text() : entry.comments();
        if (entry.name().contains('.'))
            return keepsValue(entry.name().section('.', 0, 0)) ? entry.text() : entry.comments();
        const WorldTable::Entry* was = m_before->find(entry.name());
        const WorldTable::Entry* now = m_after->find(entry.name());
        if (now == nullptr)
            return was == nullptr ? entry.text() : entry.comments();
        if (was == nullptr || was->value != now->value) {
            entry.above += entry.innerComments;
            entry.value = now->value.startsWith("'''") ? mapLike(entry.value, now->value) : now->value;
        }
        return entry.text();
    }

    QString addedEntries() const
    {
        const QString model = m_typed->entries.empty() ? QString() : m_typed->entries.back().start;
        const QString indentation = model.first(model.indexOf(model.trimmed()));
        QString written;
        for (const WorldTable::Entry& now : m_after->entries) {
            const WorldTable::Entry* was = m_before->find(now.key);
            // A level without a name is named for its place.
            const bool mustBeSaid = m_moved && m_after->path == "level" && now.key == "name";
            if ((mustBeSaid || (was == nullptr ? now.needed : was->value != now.value)) &&
                std::ranges::count(m_typed->entries, now.key, &TomlStatement::name) == 0)
                written += indentation + now.key + " = " + now.value + '\n';
        }
        return written;
    }

    /// The tables of one kind take, in their new order, the places that the surviving ones had.
    void editChildren(const QString& path)
    {
        std::vector<Child*> places;
        for (Child& child : m_children) {
            if (child.path == path)
                places.push_back(&child);
        }
        const Tables before = childrenOf(*m_before, path);
        const Tables after = childrenOf(*m_after, path);
        if (places.size() != before.size() || places.empty()) {
            if (!isUnchanged(path))
                addChildren(path, textOf(after));
            return;
        }
        const auto origins = findOrigins(before, after);
        size_t next = 0;
        for (size_t place = 0; place < places.size(); ++place) {
            QString& written = places[place]->text;
            if (std::ranges::find(origins, place) == origins.end()) {
                const QString comments = places[place]->typed->comments();
                written = comments.isEmpty() ? comments : '\n' + comments;
                continue;
            }
            for (; !origins[next]; ++next)
                written += after[next]->text();
            const size_t origin = origins[next].value_or(0);
            written +=
                TableEditor(*places[origin]->typed, *before[origin], *after[next], origin != next).text();
            ++next;
        }
        for (; next < after.size(); ++next)
            places.back()->text += after[next]->text();
    }

    void addChildren(const QString& path, const QString& written)
    {
        const auto later = std::ranges::find_if(m_children, [&](const Child& child) {
            return tablePaths.indexOf(child.path) > tablePaths.indexOf(path);
        });
        m_children.insert(later, {path, nullptr, written});
    }

    const TomlLayout* m_typed;
    const WorldTable* m_before;
    const WorldTable* m_after;
    bool m_moved;
    std::vector<Child> m_children;
};

/// In UTF-8, with the original's byte order mark and line ends.
QByteArray encodedLike(const QByteArray& original, const QString& text)
{
    const QByteArray mark = "\xEF\xBB\xBF";
    QByteArray bytes = text.toUtf8();
    if (original.contains('\r'))
        bytes.replace("\n", "\r\n");
    return original.startsWith(mark) ? mark + bytes : bytes;
}

int fileFormatOf(const World& world)
{
    return std::max(world.format(), std::ranges::any_of(world.mobs, &MobType::target) ? 2 : 1);
}

} // namespace

QByteArray writeWorld(const World& world)
{
    return tablesOf(world, fileFormatOf(world)).text().toUtf8();
}

QByteArray rewriteWorld(const QByteArray& original, const World& world)
{
    const std::optional<World> before = readWorld(original).world;
    if (!before)
        return writeWorld(world);
    if (*before == world)
        return original;
    const QString text = decodeText(original);
    const TomlLayout layout = layoutOf(text.endsWith('\n') ? text : text + '\n');
    const WorldTable after = tablesOf(world, fileFormatOf(world));
    // The file may say a later format than it needs.
    const auto said = std::ranges::find(layout.entries, QString("format"), &TomlStatement::name);
    const int format =
        std::max(fileFormatOf(*before), said != layout.entries.end() ? said->value.toInt() : 1);
    QByteArray edited = encodedLike(original, TableEditor(layout, tablesOf(*before, format), after).text());
    if (readWorld(edited).world == world)
        return edited;
    // TOML has spellings that the editor does not follow, such as escapes in a key. They cost the layout.
    return encodedLike(original, layout.comments() + after.text());
}

} // namespace kz
