tests += {'driver/headless': [epoxy]}
