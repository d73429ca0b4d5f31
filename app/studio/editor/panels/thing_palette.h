#pragma once

#include "app/studio/editor/model/things.h"

#include <QListWidget>

namespace kz {

class EditSession;

/// Every tile, player start, mob, item and weapon, under headings. A click readies the tool that paints or
/// places it. Each entry is as wide as its name.
class ThingPalette : public QListWidget {
public:
    explicit ThingPalette(EditSession& session);

    /// As tall as its entries.
    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Entry {
        QString text;
        std::optional<ThingRef> thing; ///< None for a heading.
        Appearance appearance;

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries() const;
    void refresh();
    void fill();
    void arrange();
    void choose(int row);

    EditSession& m_session;
    SharedWorld m_shownWorld;
    std::vector<Entry> m_shown;
};

} // namespace kz
