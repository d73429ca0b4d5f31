#pragma once

#include "app/studio/document/world_document.h"
#include "engine/world/art/appearance.h"

#include <QToolButton>

namespace kz {

class ArtSession;

/// Shows a thing's art in its form, and opens a gallery of drawings to choose from.
class ArtButton : public QToolButton {
    Q_OBJECT

public:
    explicit ArtButton(WorldDocument& document, QWidget* parent = nullptr);

    /// `name` is the thing's `art`, which is empty if `shown` was picked for it automatically. A new
    /// drawing is called after `thingName`.
    void showArt(const QString& thingName, const QString& name, const Appearance& shown);

signals:
    /// Empty for "automatic".
    void chosen(const QString& name);

private:
    void openGallery();
    ArtSession& openEditor();
    void editShown();
    /// Adds it to the world, chooses it and opens it in the pixel editor.
    void adopt(const QString& step, const Drawing& drawing);

    WorldDocument& m_document;
    QString m_thingName;
    QString m_name;
    Appearance m_shown;
};

} // namespace kz
