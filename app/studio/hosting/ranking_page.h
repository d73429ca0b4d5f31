#pragma once

#include <QWidget>

#include <memory>

class QLabel;
class QPushButton;

namespace kz {

class HostedGame;
class ScoreKeeper;
class SheetView;
struct Standing;

/// The lasting ranking in the user's data folder, kept current while it is shown, whoever is hosting there.
class RankingPage : public QWidget {
    Q_OBJECT

public:
    explicit RankingPage(HostedGame& game, QWidget* parent = nullptr);
    ~RankingPage() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showRanking(const std::vector<Standing>& ranking);
    void removeSelected();
    void startNewSeason();
    void enableButtons();

    HostedGame& m_game;
    SheetView* m_view;
    QLabel* m_hint;
    QPushButton* m_remove;
    QPushButton* m_newSeason;
    std::unique_ptr<ScoreKeeper> m_scores; ///< Null while it is hidden.
};

} // namespace kz
