#include "engine/world/words.h"
#include "tests/support/suite.h"

using namespace kz;

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void countsAndListsReadAsEnglish()
    {
        QCOMPARE(countText(0, "cell"), "0 cells");
        QCOMPARE(countText(1, "life", "lives"), "1 life");
        QCOMPARE(countText(2, "life", "lives"), "2 lives");
        QCOMPARE(listText({}), "");
        QCOMPARE(listText({"Red"}), "Red");
        QCOMPARE(listText({"Red", "Blue", "Green"}), "Red, Blue and Green");
    }

    void textIsCutBetweenCharacters()
    {
        const QString text = "aЯ🐉b";
        QCOMPARE(truncated(text, 3), "aЯ");
        QCOMPARE(truncated(text, 4), "aЯ🐉");
        QCOMPARE(truncatedUtf8(text, 2), "a");
        QCOMPARE(truncatedUtf8(text, 6), "aЯ");
        QCOMPARE(truncatedUtf8(text, 7), "aЯ🐉");
    }
};

KZ_TEST_SUITE(WordsTest)
#include "words_test.moc"
