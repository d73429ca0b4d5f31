#pragma once

#include "engine/export/csv.h"

#include <QWidget>

#include <memory>

class QLabel;
class QTableWidget;

namespace kz {

class ScoreKeeper;
struct Standing;

/// The lasting ranking in a data folder, kept current while it is shown, whoever is hosting there.
class RankingPage : public QWidget {
    Q_OBJECT

public:
    explicit RankingPage(QString folder, QWidget* parent = nullptr);
    ~RankingPage() override;

    const Table& table() const { return m_table; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showRanking(const std::vector<Standing>& ranking);

    QString m_folder;
    Table m_table;
    QTableWidget* m_view;
    QLabel* m_hint;
    std::unique_ptr<ScoreKeeper> m_scores;
};

} // namespace kz
