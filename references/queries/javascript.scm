(class_declaration (class_heritage (_) @base)) @class
(field_definition property: (_) @name value: (arrow_function body: (_) @body) @function)
(formal_parameters (identifier) @name @parameter)
(arrow_function parameter: (identifier) @name @parameter)
(formal_parameters (assignment_pattern left: (identifier) @name right: (_) @value) @parameter)
