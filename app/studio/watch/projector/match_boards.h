#pragma once

#include <QWidget>

namespace kz {

class GameModel;
class MatchStory;

/// Above the projector's map: the level's name, the clock or the result, and what it takes to win.
class Headline : public QWidget {
    Q_OBJECT

public:
    /// `shownLevel` gives the name of the level that is on the map.
    Headline(const GameModel& model, std::function<QString()> shownLevel, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const GameModel& m_model;
    std::function<QString()> m_shownLevel;
};

/// The three best sides of a match that has ended, on their steps.
class Podium : public QWidget {
    Q_OBJECT

public:
    Podium(const GameModel& model, const MatchStory& story, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const GameModel& m_model;
    const MatchStory& m_story;
};

/// What is written over the projector's map: the countdown, a replay's title and the host's announcements.
class MapTitles : public QWidget {
    Q_OBJECT

public:
    explicit MapTitles(const GameModel& model, QWidget* parent = nullptr);

    /// Empty unless a replay is on the map.
    void setReplayTitle(const QString& title) { m_replayTitle = title; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const GameModel& m_model;
    QString m_replayTitle;
};

} // namespace kz
