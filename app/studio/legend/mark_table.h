#pragma once

#include "engine/import/legend.h"

#include <QSet>
#include <QWidget>

class QComboBox;
class QTreeWidget;

namespace kz {

/// A file's marks with their counts and meanings, and a box that gives the chosen ones another meaning.
class MarkTable : public QWidget {
    Q_OBJECT

public:
    /// Offers what meaningsFor() gives for the world.
    explicit MarkTable(const World& world);

    void setMarks(const MapFile& file, Meanings meanings);
    const Meanings& meanings() const { return m_meanings; }
    QSet<MarkId> chosenMarks() const;
    void chooseMark(MarkId mark);

signals:
    void meaningsChanged();
    void chosenMarksChanged();

private:
    void assign(int offer);
    void showMeanings();
    void showChosenMeaning();
    int offerOf(MarkId mark) const;

    std::vector<Meaning> m_offers;
    Meanings m_meanings;
    QTreeWidget* m_list;
    QComboBox* m_box;
};

} // namespace kz
