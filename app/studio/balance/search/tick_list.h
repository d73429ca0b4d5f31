#pragma once

#include <QTreeWidget>

namespace kz {

/// Things to tick. A ticked row gains a line of fields below it, which leaves the width to the names.
class TickList : public QTreeWidget {
    Q_OBJECT

public:
    struct Row {
        QString key; ///< A row keeps its tick and its values for as long as its key is listed.
        QString label;
        QString now;
        std::vector<double> suggested; ///< For each field.
        double lowest = 0;
        double highest = 0;
        int decimals = 0;
        QString unit;
    };

    struct Ticked {
        int row = 0;
        std::vector<double> values;
    };

    TickList(const QString& heading, QStringList fieldNames);

    void setRows(std::vector<Row> rows);
    void tick(const QString& key);
    /// Hides the unticked rows whose labels lack the text.
    void filter(const QString& text);
    std::vector<Ticked> ticked() const;

signals:
    /// A tick or a value has changed.
    void edited();

private:
    void fitFields(QTreeWidgetItem* item, const std::vector<double>& values);

    QStringList m_fieldNames;
    std::vector<Row> m_rows;
    QString m_filter;
};

} // namespace kz
