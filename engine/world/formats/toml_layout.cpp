#include "engine/world/formats/toml_layout.h"

#include <QHash>
#include <QStringList>

namespace kz {
namespace {

class Scanner {
public:
    explicit Scanner(const QString& text) : m_text(text) {}

    /// A statement with no `start` holds the comments at the end of the file.
    TomlStatement next()
    {
        TomlStatement statement;
        for (QStringView line = restOfLine(); !line.isEmpty(); line = restOfLine()) {
            if (!line.trimmed().isEmpty() && !line.trimmed().startsWith('#'))
                break;
            statement.above += takeTo(m_at + line.size());
        }
        if (restOfLine().trimmed().startsWith('[')) {
            statement.start = takeValue(statement.innerComments);
        } else {
            statement.start = takeKey();
            statement.value = takeValue(statement.innerComments);
        }
        statement.end = takeTo(m_at + restOfLine().size());
        return statement;
    }

private:
    qsizetype endOfLine(qsizetype from) const
    {
        const qsizetype end = m_text.indexOf('\n', from);
        return end < 0 ? m_text.size() : end + 1;
    }

    QStringView restOfLine() const { return m_text.sliced(m_at, endOfLine(m_at) - m_at); }

    QString takeTo(qsizetype end)
    {
        const qsizetype from = std::exchange(m_at, std::min(end, m_text.size()));
        return m_text.sliced(from, m_at - from).toString();
    }

    /// Past the character at `at`, or past the whole string that it opens.
    qsizetype pastToken(qsizetype at) const
    {
        const QChar quote = m_text[at];
        if (quote != '"' && quote != '\'')
            return at + 1;
        const bool multiline = m_text.sliced(at).startsWith(QString(3, quote));
        const QString delimiter(multiline ? 3 : 1, quote);
        for (at += delimiter.size(); at < m_text.size() && !m_text.sliced(at).startsWith(delimiter); ++at) {
            if (quote == '"' && m_text[at] == '\\')
                ++at;
        }
        at += delimiter.size();
        while (multiline && at < m_text.size() && m_text[at] == quote)
            ++at;
        return at;
    }

    QString takeKey()
    {
        qsizetype at = m_at;
        while (at < m_text.size() && m_text[at] != '=')
            at = pastToken(at);
        for (++at; at < m_text.size() && m_text[at].isSpace();)
            ++at;
        return takeTo(at);
    }

    QString takeValue(QString& comments)
    {
        qsizetype end = m_at;
        int depth = 0;
        for (qsizetype at = m_at; at < m_text.size();) {
            const QChar mark = m_text[at];
            if (depth == 0 && (mark == '\n' || mark == '#'))
                break;
            if (mark == '#') {
                comments += m_text.sliced(at, endOfLine(at) - at);
                at = endOfLine(at);
                continue;
            }
            if (mark == '[' || mark == '{')
                ++depth;
            else if (mark == ']' || mark == '}')
                --depth;
            at = pastToken(at);
            if (!mark.isSpace())
                end = at;
        }
        return takeTo(end);
    }

    QStringView m_text;
    qsizetype m_at = 0;
};

QString commentLines(const QString& text)
{
    QString lines;
    for (const QString& line : text.split('\n')) {
        if (line.contains('#'))
            lines += line.trimmed() + '\n';
    }
    return lines;
}

/// Takes the comment lines that come before the first blank one, if there is a blank one.
QString takeCommentsBeforeGap(QString& lines)
{
    for (qsizetype at = 0, end = 0; (end = lines.indexOf('\n', at)) >= 0; at = end + 1) {
        if (QStringView(lines).sliced(at, end - at).trimmed().isEmpty()) {
            QString taken = lines.first(at);
            lines.remove(0, at);
            return taken;
        }
    }
    return {};
}

} // namespace

QString TomlStatement::name() const
{
    QString bare = start;
    return bare.removeIf([](QChar mark) { return mark.isSpace() || QStringView(u"[]\"'=").contains(mark); });
}

QString TomlStatement::comments() const
{
    return commentLines(above) + innerComments + commentLines(end);
}

QString TomlLayout::comments() const
{
    QString lines = header.comments();
    for (const TomlStatement& entry : entries)
        lines += entry.comments();
    lines += commentLines(below);
    for (const TomlLayout& child : children)
        lines += child.comments();
    return lines + commentLines(closing);
}

TomlLayout layoutOf(const QString& text)
{
    TomlLayout root;
    TomlLayout* current = &root;
    QHash<QString, size_t> lastOfName;
    Scanner scanner(text);
    TomlStatement statement = scanner.next();
    for (; !statement.start.isEmpty(); statement = scanner.next()) {
        if (!statement.value.isEmpty()) {
            current->entries.push_back(statement);
            continue;
        }
        current->below = takeCommentsBeforeGap(statement.above);
        const QString name = statement.name();
        if (!name.contains('.'))
            lastOfName[name] = root.children.size();
        const auto owner = name.contains('.') ? lastOfName.find(name.section('.', 0, 0)) : lastOfName.end();
        TomlLayout& parent = owner != lastOfName.end() ? root.children[*owner] : root;
        current = &parent.children.emplace_back(TomlLayout{statement});
    }
    statement.above += '\n';
    current->below = takeCommentsBeforeGap(statement.above);
    root.closing = statement.above.chopped(1);
    return root;
}

} // namespace kz
