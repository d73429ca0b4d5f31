#include "engine/export/csv.h"

#include <QRegularExpression>

namespace kz {
namespace {

QString fieldOf(const QVariant& value)
{
    if (value.typeId() == QMetaType::Double)
        return qIsFinite(value.toDouble()) ? QString::number(value.toDouble(), 'g', 12) : QString();
    QString text = value.toString();
    if (value.typeId() != QMetaType::QString)
        return text;
    static const QRegularExpression formula(R"(^(\s*[=+\-@]|[\t\r]))");
    static const QRegularExpression needsQuotes("[\",;\t\r\n]");
    if (text.contains(formula))
        text.prepend('\'');
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

QByteArray toCsv(const Table& table)
{
    QByteArray bytes = "\xEF\xBB\xBF";
    for (const QVariantList& row : table) {
        QStringList fields;
        for (const QVariant& value : row)
            fields << fieldOf(value);
        bytes += fields.join(',').toUtf8() + "\r\n";
    }
    return bytes;
}

} // namespace kz
