(function_definition name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(method_declaration name: (_) @name parameters: (_) @parameters body: (_)? @body) @function
(anonymous_function body: (_) @body) @closure
(arrow_function body: (_) @body) @closure
(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(trait_declaration name: (_) @name) @class
(class_declaration (base_clause (_) @base)) @class
(class_declaration (class_interface_clause (_) @base)) @class
(attribute) @decorator
(simple_parameter name: (variable_name (name) @name) default_value: (_)? @value) @parameter

(if_statement condition: (_) @condition body: (_) @body) @if
(else_if_clause condition: (_) @condition body: (_) @body) @elif
(if_statement (else_clause body: (_) @otherwise)) @if
(switch_statement condition: (_) @subject) @switch
(case_statement value: (_) @pattern) @case
(default_statement) @case
(try_statement body: (_) @body) @try
(catch_clause type: (_) @type body: (_) @body) @catch
(finally_clause) @finally
[(for_statement) (foreach_statement) (while_statement) (do_statement)] @loop
(conditional_expression) @maybe

(return_statement (_)? @value) @return
(throw_expression (_) @value) @raise
(continue_statement) @continue
(break_statement) @break
(assignment_expression left: (_) @target right: (_) @value) @assign
(const_element (name) @target (_) @value) @assign
(augmented_assignment_expression) @other
(function_call_expression function: (_) @name arguments: (_) @arguments) @call
(member_call_expression object: (_) @receiver name: (_) @name arguments: (_) @arguments) @call
(scoped_call_expression scope: (_) @receiver name: (_) @name arguments: (_) @arguments) @call
(object_creation_expression [(name) (qualified_name)] @name (arguments) @arguments) @call
(comment) @comment
