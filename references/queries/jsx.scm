; Rendering a component is a call to it, though not a step on the way through a function.
[(jsx_element) (jsx_self_closing_element)] @maybe
((jsx_opening_element name: (identifier) @name) @call (#match? @name "^[A-Z]"))
((jsx_self_closing_element name: (identifier) @name) @call (#match? @name "^[A-Z]"))
