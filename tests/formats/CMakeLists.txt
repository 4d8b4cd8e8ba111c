orrery_test_suite(formats)
