(abstract_class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(_ (class_heritage (extends_clause value: (_) @base))) @class
(_ (class_heritage (implements_clause (_) @base))) @class
(method_signature name: (_) @name parameters: (_) @parameters) @function
(abstract_method_signature name: (_) @name parameters: (_) @parameters) @function
(public_field_definition name: (_) @name value: (arrow_function body: (_) @body) @function)
(required_parameter pattern: (identifier) @name value: (_)? @value) @parameter
(optional_parameter pattern: (identifier) @name) @parameter
(arrow_function parameter: (identifier) @name @parameter)
