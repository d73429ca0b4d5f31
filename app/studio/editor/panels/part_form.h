#pragma once

#include "app/studio/editor/panels/value_fields.h"

#include <QWidget>

class QToolButton;

namespace kz {

/// The parameters of one part of the world, as far as they apply to it. Those that are rarely needed, and not
/// in use, can wait behind a More button.
class PartForm : public QWidget {
public:
    enum class Folding { ShowAll, FoldUnused };

    /// Of all the group's parameters, but for its art and colour.
    PartForm(EditSession& session, ParameterGroup group, Folding folding);
    PartForm(EditSession& session, const std::vector<const Parameter*>& parameters, Folding folding);

    /// Call it again after every edit. The part must exist.
    void showPart(int part);

private:
    struct Row {
        const Parameter* parameter;
        ValueField field;
        bool unfolded = false; ///< Kept while the part is shown, so that clearing it does not hide it.
    };

    void refresh();

    EditSession& m_session;
    Folding m_folding;
    std::vector<Row> m_rows;
    QToolButton* m_more;
    int m_part = 0;
    SharedWorld m_shownWorld;
};

} // namespace kz
