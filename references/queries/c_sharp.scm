(method_declaration name: (_) @name parameters: (_) @parameters body: (_)? @body) @function
(constructor_declaration name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(local_function_statement name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(lambda_expression body: (_) @body) @closure
(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(struct_declaration name: (_) @name) @class
(class_declaration (base_list (_) @base)) @class
(attribute) @decorator
(parameter name: (_) @name) @parameter

(if_statement condition: (_) @condition consequence: (_) @body) @if
(if_statement alternative: (_) @otherwise) @if
(switch_statement) @maybe
(try_statement body: (_) @body) @try
(catch_clause (catch_declaration type: (_) @type)? body: (_) @body) @catch
(catch_clause (catch_filter_clause) @guard) @catch
(finally_clause) @finally
[(for_statement) (foreach_statement) (while_statement) (do_statement)] @loop
(conditional_expression) @maybe

(return_statement (_)? @value) @return
(throw_statement (_)? @value) @raise
(continue_statement) @continue
(break_statement) @break
(variable_declarator name: (_) @target "=" (_) @value) @assign
(assignment_expression left: (_) @target operator: "=" right: (_) @value) @assign
(yield_statement) @other
(invocation_expression function: (identifier) @name arguments: (_) @arguments) @call
(invocation_expression function: (member_access_expression expression: _ @receiver name: (_) @name) arguments: (_) @arguments) @call
(object_creation_expression type: (_) @name arguments: (_) @arguments) @call
[(comment) (documentation_comment)] @comment
