/* Screen codes of our own characters, in the order of charset.cmake. */
#ifndef GLYPHS_H
#define GLYPHS_H

/* In text. */
enum {
    GlyphFloor = 64, /* and the other terrains and the portal, in the protocol's order */
    GlyphYou = 70,
    GlyphPlayer, /* and the other figures, in the protocol's order */
    GlyphGoblin,
    GlyphHunter,
    GlyphKnight,
    GlyphSkeleton,
    GlyphStatue,
    GlyphRabbit,
    GlyphBat,
    GlyphSpider,
    GlyphGhost,
    GlyphSlime,
    GlyphSnake,
    GlyphSpark,
    GlyphGrave,
    GlyphBlock,
    GlyphFull,
    GlyphEmpty,
    GlyphRule,
    GlyphCaret,
    GlyphLeft,
    GlyphRight,
    GlyphHeart,
    GlyphStar
};

/* The playfield's plain glyphs. The host's drawings take the place of those after PlainPlayer. */
enum {
    PlainFloor = 1, /* and the other terrains and the portal, in the protocol's order */
    PlainSpark = 7,
    PlainGrave,
    PlainItem,
    PlainShot,
    PlainPlayer, /* and the other figures, in the protocol's order */
    PlainFigures = 12
};

/* Added to a code, it turns blue into red, and text into inverse video. */
#define RED 0x80
#define INVERSE 0x80

#endif
