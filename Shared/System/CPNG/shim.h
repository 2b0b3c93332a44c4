#include <png.h>
#include <stdbool.h>
#include <stdint.h>

// libpng reports an error by longjmp, which must never cross a Swift frame, so a whole image is written from C.

static void shim_png_fail(png_structp png, png_const_charp message) { png_longjmp(png, 1); }
static void shim_png_ignore(png_structp png, png_const_charp message) {}
static void shim_png_flush(png_structp png) {}

// `rows` has `height` rows of `stride` bytes, with a byte or two for each sample. `write` gets `context` back from
// png_get_io_ptr.
static inline bool shim_png_write(
    uint32_t width, uint32_t height, int bit_depth, int color_type, int interlace, const png_color *palette,
    int palette_size, const uint8_t *rows, size_t stride, void *context, png_rw_ptr write) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, shim_png_fail, shim_png_ignore);
    png_infop info = png_create_info_struct(png);
    if (!info) {
        png_destroy_write_struct(&png, NULL);
        return false;
    }
    if (setjmp(png_jmpbuf(png))) {
        png_destroy_write_struct(&png, &info);
        return false;
    }
    png_set_write_fn(png, context, write, shim_png_flush);
    png_set_IHDR(png, info, width, height, bit_depth, color_type, interlace, 0, 0);
    if (palette_size > 0) png_set_PLTE(png, info, palette, palette_size);
    png_write_info(png, info);
    png_set_packing(png);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
        for (uint32_t row = 0; row < height; row++) png_write_row(png, rows + row * stride);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return true;
}
