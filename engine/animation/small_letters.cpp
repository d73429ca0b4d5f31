#include "engine/animation/small_letters.h"

#include "engine/sim/notice.h"

namespace kz {
namespace {

/// From ' ' to '_', each as five rows.
constexpr auto letterShapes = std::to_array<std::string_view>({".. .. .. .. ..",
                                                               "# # # . #",
                                                               "#.# #.# ... ... ...",
                                                               ".#.#. ##### .#.#. ##### .#.#.",
                                                               ".## ##. .#. .## ##.",
                                                               "#.# ..# .#. #.. #.#",
                                                               ".#.. #.#. .#.. #.#. .#.#",
                                                               "# # . . .",
                                                               ".# #. #. #. .#",
                                                               "#. .# .# .# #.",
                                                               "#.# .#. #.# ... ...",
                                                               "... .#. ### .#. ...",
                                                               ".. .. .. .# #.",
                                                               "... ... ### ... ...",
                                                               ". . . . #",
                                                               "..# ..# .#. #.. #..",
                                                               "### #.# #.# #.# ###",
                                                               ".#. ##. .#. .#. ###",
                                                               "### ..# ### #.. ###",
                                                               "### ..# .## ..# ###",
                                                               "#.# #.# ### ..# ..#",
                                                               "### #.. ### ..# ###",
                                                               "### #.. ### #.# ###",
                                                               "### ..# ..# .#. .#.",
                                                               "### #.# ### #.# ###",
                                                               "### #.# ### ..# ###",
                                                               ". # . # .",
                                                               ".. .# .. .# #.",
                                                               "..# .#. #.. .#. ..#",
                                                               "... ### ... ### ...",
                                                               "#.. .#. ..# .#. #..",
                                                               "##. ..# .#. ... .#.",
                                                               ".##. #..# #.## #... .##.",
                                                               ".#. #.# ### #.# #.#",
                                                               "##. #.# ##. #.# ##.",
                                                               ".## #.. #.. #.. .##",
                                                               "##. #.# #.# #.# ##.",
                                                               "### #.. ##. #.. ###",
                                                               "### #.. ##. #.. #..",
                                                               ".### #... #.## #..# .##.",
                                                               "#.# #.# ### #.# #.#",
                                                               "### .#. .#. .#. ###",
                                                               "..# ..# ..# #.# .#.",
                                                               "#.# #.# ##. #.# #.#",
                                                               "#.. #.. #.. #.. ###",
                                                               "#...# ##.## #.#.# #...# #...#",
                                                               "#..# ##.# #.## #..# #..#",
                                                               ".##. #..# #..# #..# .##.",
                                                               "##. #.# ##. #.. #..",
                                                               ".##. #..# #..# #.#. .#.#",
                                                               "##. #.# ##. #.# #.#",
                                                               ".## #.. .#. ..# ##.",
                                                               "### .#. .#. .#. .#.",
                                                               "#.# #.# #.# #.# ###",
                                                               "#.# #.# #.# #.# .#.",
                                                               "#...# #...# #.#.# ##.## #...#",
                                                               "#.# #.# .#. #.# #.#",
                                                               "#.# #.# .#. .#. .#.",
                                                               "### ..# .#. #.. ###",
                                                               "## #. #. #. ##",
                                                               "#.. #.. .#. ..# ..#",
                                                               "## .# .# .# ##",
                                                               ".#. #.# ... ... ...",
                                                               "... ... ... ... ###"});

std::string_view shapeOf(char letter)
{
    const auto index = static_cast<size_t>(letter - ' ');
    return letterShapes[index < letterShapes.size() ? index : '?' - ' '];
}

int widthOfLetter(char letter)
{
    return static_cast<int>(shapeOf(letter).find(' '));
}

} // namespace

QImage smallLetters(const QString& text, QRgb colour)
{
    const QByteArray letters = toAscii(text).toUpper();
    int width = 1;
    for (const char letter : letters)
        width += widthOfLetter(letter) + 1;
    QImage image(width, letteringHeight, QImage::Format_RGB32);
    image.fill(letteringGround);
    for (int left = 1; const char letter : letters) {
        const std::string_view shape = shapeOf(letter);
        const int stride = widthOfLetter(letter) + 1;
        for (int at = 0; at < std::ssize(shape); ++at) {
            if (shape[at] == '#')
                image.setPixel(left + at % stride, 1 + at / stride, colour | 0xff000000);
        }
        left += stride;
    }
    return image;
}

} // namespace kz
