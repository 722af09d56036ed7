(function_definition declarator: (reference_declarator (function_declarator declarator: (_) @name parameters: (_) @parameters)) body: (_) @body) @function
(class_specifier name: (_) @name body: (_)) @class
(struct_specifier name: (_) @name body: (_)) @class
(_ (base_class_clause [(type_identifier) (qualified_identifier) (template_type)] @base)) @class
(lambda_expression body: (_) @body) @closure
(parameter_declaration declarator: (reference_declarator (identifier) @name)) @parameter
(optional_parameter_declaration declarator: (identifier) @name default_value: (_) @value) @parameter
(try_statement body: (_) @body) @try
(catch_clause parameters: (parameter_list (parameter_declaration type: (_) @type)?) body: (_) @body) @catch
(for_range_loop) @loop
(throw_statement (_)? @value) @raise
(call_expression function: (qualified_identifier scope: (_) @receiver name: (_) @name) arguments: (_) @arguments) @call
