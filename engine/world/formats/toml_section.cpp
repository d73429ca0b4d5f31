#include "engine/world/formats/toml_section.h"

#include "engine/world/references.h"

#include <cmath>

namespace kz {
namespace {

constexpr size_t mostProblems = 100;

int lineOf(const toml::node& node)
{
    return static_cast<int>(node.source().begin.line);
}

QString suggestion(const QString& word, const QStringList& known)
{
    if (const auto meant = nearMiss(word, known))
        return QString("did you mean \"%1\"?").arg(*meant);
    return "expected one of: " + known.join(", ");
}

} // namespace

TomlSection::TomlSection(const toml::table& table, QString path, LoadedWorld& result)
    : m_table(&table)
    , m_path(std::move(path))
    , m_result(&result)
{
    if (!m_path.isEmpty())
        result.lines[m_path] = lineOf(table);
}

QString TomlSection::pathOf(const QString& key) const
{
    return m_path.isEmpty() ? key : m_path + '.' + key;
}

const toml::node* TomlSection::find(const char* key)
{
    if (!m_knownKeys.contains(QLatin1String(key)))
        m_knownKeys << key;
    const toml::node* node = m_table->get(key);
    if (node != nullptr)
        m_result->lines[pathOf(key)] = lineOf(*node);
    return node;
}

void TomlSection::fail(const char* key, const QString& cause, int line)
{
    if (m_result->problems.size() >= mostProblems)
        return;
    if (line == 0) {
        const toml::node* node = m_table->get(key);
        line = std::max(1, lineOf(node != nullptr ? *node : *m_table));
    }
    const QString path = pathOf(QString::fromUtf8(key).left(maxNameLength));
    m_result->problems.push_back({.message = path + ": " + cause, .line = line, .key = path});
}

void TomlSection::require(const char* key)
{
    if (find(key) == nullptr)
        fail(key, "this key is required");
}

std::optional<QString> TomlSection::text(const char* key)
{
    const toml::node* node = find(key);
    if (node == nullptr)
        return std::nullopt;
    if (const auto* value = node->as_string())
        return QString::fromStdString(value->get());
    fail(key, "must be text in quotes");
    return std::nullopt;
}

std::optional<bool> TomlSection::flag(const char* key)
{
    const toml::node* node = find(key);
    if (node == nullptr)
        return std::nullopt;
    if (const auto* value = node->as_boolean())
        return value->get();
    fail(key, "must be true or false, without quotes");
    return std::nullopt;
}

std::optional<QString> TomlSection::name(const char* key, int longest)
{
    auto value = text(key);
    if (!value)
        return std::nullopt;
    const auto isControl = [](QChar letter) { return letter.category() == QChar::Other_Control; };
    if (value->trimmed().isEmpty() || value->size() > longest || std::ranges::any_of(*value, isControl)) {
        fail(key, QString("must be 1 to %1 characters on one line").arg(longest));
        return std::nullopt;
    }
    return value;
}

std::optional<size_t> TomlSection::choice(const char* key, const QStringList& choices)
{
    const auto value = text(key);
    if (!value)
        return std::nullopt;
    if (choices.contains(*value))
        return choices.indexOf(*value);
    fail(key, QString("\"%1\" is unknown; %2").arg(value->left(maxNameLength), suggestion(*value, choices)));
    return std::nullopt;
}

std::optional<int> TomlSection::number(const char* key, const toml::node& node, int minimum, int maximum,
                                       int scale)
{
    if (!node.is_number()) {
        fail(key, "must be a number, without quotes");
        return std::nullopt;
    }
    const double written =
        node.is_integer() ? static_cast<double>(node.as_integer()->get()) : node.as_floating_point()->get();
    const double stored = std::round(written * scale);
    const auto shown = [](double value) { return QString::number(value, 'g', 12); };
    if (std::isnan(stored) || stored < minimum || stored > maximum) {
        fail(key, QString("%1 is out of range; it must be %2 to %3")
                      .arg(shown(written), shown(1.0 * minimum / scale), shown(1.0 * maximum / scale)));
        return std::nullopt;
    }
    if (std::abs(stored - written * scale) > 1e-4) {
        fail(key,
             shown(written) + (scale == 1 ? " must be a whole number" : " has more than three decimals"));
        return std::nullopt;
    }
    return static_cast<int>(stored);
}

std::optional<int> TomlSection::integer(const char* key, int minimum, int maximum)
{
    const toml::node* node = find(key);
    return node != nullptr ? number(key, *node, minimum, maximum) : std::nullopt;
}

std::optional<std::vector<int>> TomlSection::coordinates(const char* key, const toml::node& node,
                                                         size_t count, const char* shape)
{
    const toml::array* list = node.as_array();
    if (list == nullptr || list->size() != count) {
        fail(key, QString("must be %1").arg(shape), lineOf(node));
        return std::nullopt;
    }
    std::vector<int> values;
    for (const toml::node& element : *list) {
        const auto value = number(key, element, 0, maxLevelSide);
        if (!value)
            return std::nullopt;
        values.push_back(*value);
    }
    return values;
}

std::optional<TomlSection> TomlSection::section(const char* key, const QString& shape)
{
    const toml::node* node = find(key);
    if (node == nullptr)
        return std::nullopt;
    if (const toml::table* table = node->as_table())
        return TomlSection(*table, pathOf(key), *m_result);
    fail(key, "must be a table, " + (shape.isEmpty() ? QString("headed [%1]").arg(key) : shape));
    return std::nullopt;
}

std::vector<TomlSection> TomlSection::sections(const char* key, size_t most, const QString& shape)
{
    const toml::node* node = find(key);
    if (node == nullptr)
        return {};
    const toml::array* list = node->as_array();
    if (list == nullptr || (!list->empty() && !list->is_array_of_tables())) {
        const QString header = QString("each headed [[%1%2]]").arg(m_path.isEmpty() ? "" : "level.", key);
        fail(key, "must be a list of tables, " + (shape.isEmpty() ? header : shape));
        return {};
    }
    if (list->size() > most) {
        fail(key, QString("there are %1; the limit is %2").arg(list->size()).arg(most),
             lineOf((*list)[most]));
        return {};
    }
    std::vector<TomlSection> found;
    for (const toml::node& element : *list)
        found.emplace_back(*element.as_table(), pathOf(key) + QString("[%1]").arg(found.size()), *m_result);
    return found;
}

void TomlSection::reportUnknownKeys()
{
    for (const auto& [key, value] : *m_table) {
        const std::string written(key.str());
        const QString word = QString::fromStdString(written);
        if (!m_knownKeys.contains(word) && m_result->problems.size() < mostProblems)
            fail(written.c_str(), "unknown key; " + suggestion(word, m_knownKeys),
                 static_cast<int>(key.source().begin.line));
    }
}

} // namespace kz
