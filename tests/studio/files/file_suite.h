#pragma once

#include "app/studio/document/world_document.h"
#include "app/studio/files/file_controller.h"
#include "engine/world/formats/world_file.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"
#include "tests/support/worlds.h"

#include <QtWidgets>

#include <deque>

namespace kz::test {

inline const QByteArray arenaText =
    "# Mine\r\nformat = 1\r\n[player]\r\nhealth = 0x50 # tough\r\n[[level]]\r\nmap = '....'";

using Answer = std::function<void(QWidget*)>;

inline void click(QWidget* within, const QString& label)
{
    for (QPushButton* button : within->findChildren<QPushButton*>()) {
        if (button->text().remove('&') == label)
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    QFAIL(qPrintable("There is no button " + label));
}

inline Answer pressing(const QString& label)
{
    return [label](QWidget* dialog) { click(dialog, label); };
}

inline Answer startingFrom(const QString& title)
{
    return [title](QWidget* dialog) {
        auto* cards = dialog->findChild<QListWidget*>();
        const QRect card = cards->visualItemRect(cards->findItems(title, Qt::MatchExactly).value(0));
        QTest::mouseClick(cards->viewport(), Qt::LeftButton, {}, card.center());
        click(dialog, "Start");
    };
}

inline Answer typing(const QString& path)
{
    return [path](QWidget* dialog) {
        auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(field);
        // A file that is selected in the list would count for more than the text.
        dialog->findChild<QListView*>("listView")->clearSelection();
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    };
}

/// A window with nothing but its files, and a user who answers its dialogs in turn.
struct Studio {
    explicit Studio(const QString& autosaves)
        : banner(new Banner(&window))
        , files(new FileController(document, &window, banner, autosaves))
    {
        files->fillMenu(window.menuBar()->addMenu("&File"));
        window.setCentralWidget(banner);
        banner->dismiss();
        window.show();
        QObject::connect(&user, &QTimer::timeout, [this] { answerDialog(); });
        user.start(5);
    }

    void answerDialog()
    {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog == nullptr)
            return;
        if (answers.empty()) {
            dialog->close();
            QFAIL(qPrintable("Nobody expected the dialog " + dialog->windowTitle()));
        }
        const Answer answer = answers.front();
        answers.pop_front();
        answer(dialog);
    }

    void trigger(const char* id, std::deque<Answer> replies = {})
    {
        answers = std::move(replies);
        window.findChild<QAction*>(id)->trigger();
        QVERIFY(answers.empty());
    }

    void setHealth(int health)
    {
        document.edit("Change health", [health](World& world) { world.player.health = health; });
    }

    int health() const { return document.world().player.health; }

    WorldDocument document{bundledWorld("classic")};
    QMainWindow window;
    Banner* banner;
    FileController* files;
    std::deque<Answer> answers;
    QTimer user;
};

/// Each test starts with `arenaText` open from a folder of its own.
class FileSuite : public QObject {
    Q_OBJECT

protected:
    QString path(const QString& name = "arena.kzworld") const { return m_folder->filePath(name); }
    QStringList autosaves() const { return QDir(path("autosave")).entryList({"*.kzworld"}); }
    static QByteArray arenaWith(const QByteArray& health)
    {
        return QByteArray(arenaText).replace("0x50", health);
    }
    void changeOutside(const QByteArray& bytes) const { QVERIFY(!saveAtomically(path(), bytes)); }

    void awaitBanner(const QString& words) const
    {
        QTRY_VERIFY2_WITH_TIMEOUT(m_studio->banner->text().contains(words),
                                  qPrintable(m_studio->banner->text()), patienceMs);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Studio> m_studio;

private slots:
    void init()
    {
        QSettings().clear();
        m_folder = std::make_unique<QTemporaryDir>();
        m_studio = std::make_unique<Studio>(path("autosave"));
        writeAll(path(), arenaText);
        QVERIFY(m_studio->files->open(path()));
    }

    void cleanup() { m_studio.reset(); }
};

} // namespace kz::test
