package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// A Bitmap is a picture outside the document, on its way to a file.
type Bitmap struct{ canvas, context app.Value }

// SavePNG offers what draw makes as a file, and reports whether the browser could encode it.
func SavePNG(ctx app.Context, name string, draw func(*Bitmap), done func(ok bool)) {
	b := &Bitmap{canvas: document().Call("createElement", "canvas")}
	var encoded app.Func
	encoded = function(func(blob app.Value) {
		encoded.Release()
		// Safari frees a canvas's memory only when it is made small.
		b.canvas.Set("height", 0)
		if !blob.Truthy() {
			dispatch(ctx, func() { done(false) })
			return
		}
		File{value: blob}.Read(ctx, func(data []byte, err error) {
			if err == nil {
				Download(name, "image/png", data)
			}
			done(err == nil)
		})
	})
	err := try(func() {
		draw(b)
		b.canvas.Call("toBlob", encoded, "image/png")
	})
	if err != nil {
		encoded.Release()
		done(false)
	}
}

// Begin makes the bitmap white, with a square of RGBA pixels in its top left corner.
func (b *Bitmap) Begin(width, height int, pixels []byte, side int) {
	b.canvas.Set("width", width)
	b.canvas.Set("height", height)
	b.context = b.canvas.Call("getContext", "2d")
	image := global("ImageData").New(side, side)
	app.CopyBytesToJS(image.Get("data"), pixels)
	b.context.Call("putImageData", image, 0, 0)
	b.context.Set("globalCompositeOperation", "destination-over")
	b.context.Set("fillStyle", "#fff")
	b.context.Call("fillRect", 0, 0, width, height)
	b.context.Set("globalCompositeOperation", "source-over")
	b.context.Set("lineCap", "round")
	b.context.Set("lineJoin", "round")
}

// Path draws an SVG path. An empty colour is none, and a dash of 0 is a solid line.
func (b *Bitmap) Path(outline, fill, stroke string, width, dash float64) {
	path := global("Path2D").New(outline)
	if fill != "" {
		b.context.Set("fillStyle", fill)
		b.context.Call("fill", path)
	}
	if stroke != "" {
		b.context.Set("strokeStyle", stroke)
		b.context.Set("lineWidth", width)
		b.context.Call("setLineDash", global("Array").Call("of", dash))
		b.context.Call("stroke", path)
	}
}

// Text writes a line whose baseline begins, or is centred, at x and y.
func (b *Bitmap) Text(words string, x, y float64, font, colour string, centred bool) {
	align := "left"
	if centred {
		align = "center"
	}
	b.context.Set("textAlign", align)
	b.context.Set("font", font)
	b.context.Set("fillStyle", colour)
	b.context.Call("fillText", words, x, y)
}
