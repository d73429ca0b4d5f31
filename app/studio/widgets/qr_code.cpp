#include "app/studio/widgets/qr_code.h"

#include <qrcodegen/qrcodegen.hpp>

namespace kz {

QImage qrCode(const QString& text)
{
    using qrcodegen::QrCode;
    constexpr int margin = 4;
    if (text.isEmpty())
        return {};
    try {
        const QrCode code = QrCode::encodeText(text.toUtf8().constData(), QrCode::Ecc::MEDIUM);
        QImage image(code.getSize() + 2 * margin, code.getSize() + 2 * margin, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.setPixelColor(x, y, code.getModule(x - margin, y - margin) ? Qt::black : Qt::white);
        return image;
    } catch (const qrcodegen::data_too_long&) {
        return {};
    }
}

} // namespace kz
