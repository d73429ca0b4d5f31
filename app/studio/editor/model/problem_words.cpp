#include "app/studio/editor/model/problem_words.h"

#include "engine/world/parameters.h"

#include <QRegularExpression>

namespace kz {
namespace {

/// A key that is a plain word is already part of its sentence.
QString wordsForKey(const QString& key)
{
    for (int format = 1; key.contains('_') && format <= newestWorldFormat; ++format) {
        for (const Parameter& parameter : allParameters(format)) {
            if (key == QString(parameter.key).section('.', -1))
                return u'“' + QString(parameter.label) + u'”';
        }
    }
    return key;
}

} // namespace

QString inFormWords(QString message)
{
    static const QRegularExpression quotedKey("`([a-z_.]+)([^`]*)`");
    for (auto key = quotedKey.match(message); key.hasMatch(); key = quotedKey.match(message))
        message.replace(key.capturedStart(), key.capturedLength(),
                        wordsForKey(key.captured(1)) + key.captured(2));
    static const QRegularExpression listedTable(R"(\[\[([a-z]+)\]\])");
    return message.replace(listedTable, R"(\1)")
        .replace("[rules]", "Rules")
        .replace("[match]", "Match")
        .replace("[player]", "Player");
}

} // namespace kz
