package parts

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/ui/old/dom"
)

// CheckedField draws a [Field] with what is wrong with it, if anything. An urgent
// fault is an alert; any other would interrupt a screen reader at every key.
func CheckedField(id, label string, control *dom.Element, fault string, urgent bool) dom.Node {
	var remark, alert dom.Node
	if fault != "" {
		control.Bool("aria-invalid", true).Attr("aria-describedby", id+"-fault")
		message := dom.El("p.fault").ID(id + "-fault").Text(fault)
		if urgent {
			alert = message.Role("alert")
		} else {
			remark = message
		}
	}
	return dom.El("div.checked", Field(label, control), remark, alert)
}

// FilePicker draws a button that opens any file, since data goes by every
// extension. The name is for screen readers, if the label does not say enough.
func FilePicker(id, label, name string, open func(browser.File)) *dom.Element {
	field := dom.El("input.unseen").ID(id).Attr("type", "file").Label(name).On("change", func(e browser.Event) {
		if file, ok := e.File(); ok {
			open(file)
		}
	})
	return dom.El("label.button.file-picker", Icon("upload"), dom.El("span").Text(label), field)
}
