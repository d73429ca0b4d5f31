#pragma once

#include "engine/world/mechanics.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QPushButton;
class QVBoxLayout;

namespace kz {

class NumberField;

/// A list of items, each with the chance that it is dropped.
class DropsField : public QWidget {
public:
    explicit DropsField(std::function<void(const std::vector<Drop>&)> edited);

    void showDrops(const std::vector<Drop>& drops, const QStringList& items);

private:
    struct Row {
        QWidget* widget;
        QComboBox* item;
        NumberField* chance;
    };

    void addRow();
    void edit(const std::function<void(std::vector<Drop>&)>& change);

    std::function<void(const std::vector<Drop>&)> m_edited;
    std::vector<Drop> m_drops;
    QStringList m_items;
    QVBoxLayout* m_column;
    QPushButton* m_add;
    std::vector<Row> m_rows;
};

} // namespace kz
