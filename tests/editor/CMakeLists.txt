orrery_test_suite(editor DISPLAY editor_app)
