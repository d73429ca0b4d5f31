#include "engine/wire/names.h"

#include "engine/world/words.h"

namespace kz {
namespace {

/// Whether it shows as nothing, or as a blank that is no space.
bool isUnseen(char32_t letter)
{
    constexpr std::u32string_view blanks = U"\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0";
    return QChar::category(letter) == QChar::Other_Format || blanks.find(letter) != std::u32string_view::npos;
}

QString withoutUnseen(const QString& text)
{
    constexpr char32_t firstArabic = 0x600;
    std::u32string kept;
    for (const char32_t letter : text.toStdU32String()) {
        // Persian, the scripts of India and emoji are spelt with these two.
        const bool joins = (letter == U'\u200c' || letter == U'\u200d') && !kept.empty() &&
                           kept.back() >= firstArabic && !isUnseen(kept.back());
        if (joins || !isUnseen(letter))
            kept += letter;
    }
    return QString::fromStdU32String(kept);
}

} // namespace

QString plainText(QString text)
{
    for (QChar& letter : text) {
        const QChar::Category category = letter.category();
        const bool turns = category == QChar::Other_Format && letter.direction() != QChar::DirBN;
        if (turns || category == QChar::Other_Control || category == QChar::Separator_Line ||
            category == QChar::Separator_Paragraph)
            letter = ' ';
    }
    return text;
}

QString playerName(const QByteArray& sent)
{
    QByteArray bytes = sent;
    if (!bytes.isValidUtf8()) {
        for (char& byte : bytes)
            byte = static_cast<char>(byte & 0x7f);
    }
    const QString seen = withoutUnseen(plainText(QString::fromUtf8(bytes))).simplified();
    const QString name = QString::fromUtf8(nameBytes(seen)).trimmed();
    return name.isEmpty() ? QString("Player") : name;
}

QString likenessOf(const QString& name)
{
    // Cyrillic, Greek and a few others that look like the Latin letters below them.
    constexpr std::u32string_view foreign = U"АВЕКМНОРСТУХЅІЈавекмнорстухѕіјһԁԛԝΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυχıɡɑ";
    constexpr std::string_view latin = "abekmhopctyxsijabekmhopctyxsijhdqwabezhikmnoptyxaikvopuxiga";
    static_assert(foreign.size() == latin.size());
    std::u32string likeness;
    for (char32_t letter : name.normalized(QString::NormalizationForm_KD).toStdU32String()) {
        if (isUnseen(letter) || QChar::isSpace(letter) || QChar::category(letter) == QChar::Mark_NonSpacing)
            continue;
        const size_t place = foreign.find(letter);
        letter = place != std::u32string_view::npos ? latin[place] : QChar::toCaseFolded(letter);
        const bool isStroke = letter == 'i' || letter == '1' || letter == '|';
        likeness += isStroke ? U'l' : letter == '0' ? U'o' : letter;
    }
    return QString::fromStdU32String(likeness);
}

QByteArray nameBytes(const QString& name)
{
    return truncatedUtf8(name, maxPlayerNameBytes);
}

} // namespace kz
