#pragma once

#include <QDialog>
#include <QUrl>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace kz {

/// The manual, which is built into the program: its pages in a list that can be searched, beside the one that
/// is open.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

private:
    void listPages();
    void search(const QString& words);
    void follow(const QUrl& link);
    void showOpenPage(const QUrl& page);

    QLineEdit* m_search;
    QListWidget* m_pages;
    QTextBrowser* m_text;
};

/// Opens `window`'s manual, or brings it to the front.
void showManual(QWidget* window);

} // namespace kz
