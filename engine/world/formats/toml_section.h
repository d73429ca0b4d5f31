#pragma once

#include "engine/world/formats/loaded_world.h"

#include <QStringList>

#include <toml++/toml.h>

namespace kz {

/// One table of a world file. It hands out typed values, and reports wrong ones by line and key.
class TomlSection {
public:
    TomlSection(const toml::table& table, QString path, LoadedWorld& result);

    const QString& path() const { return m_path; }
    /// The key's value, if it has one. Asking makes the key a known one.
    const toml::node* find(const char* key);
    void require(const char* key);

    std::optional<QString> text(const char* key);
    /// Text that is not blank, is on one line and is not over-long.
    std::optional<QString> name(const char* key, int longest = maxNameLength);
    std::optional<bool> flag(const char* key);
    /// The index of the value among `choices`.
    std::optional<size_t> choice(const char* key, const QStringList& choices);
    /// A number in stored units: `scale` to each written one.
    std::optional<int> number(const char* key, const toml::node& node, int minimum, int maximum,
                              int scale = 1);
    std::optional<int> integer(const char* key, int minimum, int maximum);
    /// A list of `count` coordinates; `shape` shows the form that is wanted.
    std::optional<std::vector<int>> coordinates(const char* key, const toml::node& node, size_t count,
                                                const char* shape);

    /// `shape` shows the form that is wanted, if that is not a header.
    std::optional<TomlSection> section(const char* key, const QString& shape = {});
    std::vector<TomlSection> sections(const char* key, size_t most, const QString& shape = {});

    void fail(const char* key, const QString& cause, int line = 0);
    /// Call last: reports each key that nobody asked for.
    void reportUnknownKeys();

private:
    QString pathOf(const QString& key) const;

    const toml::table* m_table;
    QString m_path;
    LoadedWorld* m_result;
    QStringList m_knownKeys;
};

} // namespace kz
